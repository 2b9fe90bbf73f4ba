import { expose } from 'comlink'
import { Actor } from '../../../core/training/actor.ts'

// The only message is a port to the trainer.
addEventListener('message', ({ ports: [trainer] }) => expose(new Actor(), trainer))
