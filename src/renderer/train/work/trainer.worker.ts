import { expose } from 'comlink'
import { TrainerHost } from './trainer-host.ts'

expose(new TrainerHost())
