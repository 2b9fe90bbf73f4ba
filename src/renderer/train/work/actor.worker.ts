import { expose } from 'comlink'
import { Actor } from '../../../core/training/actor.ts'

expose(new Actor())
