// A thread that plays a trainer's episodes. It is started with the port on which to answer.
import { workerData } from 'node:worker_threads'
import { expose } from 'comlink'
import { Actor } from '../core/training/actor.ts'

expose(new Actor(), workerData)
