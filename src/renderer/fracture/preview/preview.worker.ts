import { expose } from 'comlink'
import { PreviewJobs } from './preview-jobs.ts'

expose(new PreviewJobs())
