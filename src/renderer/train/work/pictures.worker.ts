import { expose } from 'comlink'
import { PictureJobs } from './picture-jobs.ts'

expose(new PictureJobs())
