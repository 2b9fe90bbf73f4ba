import { useEffect, useState } from 'react'
import { useTraining, type Training } from '../store.ts'
import { pictureLane, reportUnlessStopped } from './lane.ts'
import type { PracticeBreak } from './pictures.worker.ts'

const MOST_SHOWN = 9
/** Cutting the pictures takes time from training, so each set is followed by a rest this many times as long. */
const REST = 6
/** In milliseconds. Any faster, and the eye can't follow. */
const LEAST_REST = 1000

const lane = pictureLane()

/** The environments' latest breaks. They are cut only while they are `wanted`. */
export function usePractice(wanted: boolean): PracticeBreak[] {
  const setup = useTraining((training) => training.setup)
  const [shown, setShown] = useState<{ setup: Training['setup']; breaks: PracticeBreak[] }>()

  useEffect(() => {
    if (!wanted || !setup) return
    let timer: number | undefined
    let done: Training['pictures'] | undefined

    async function refresh(): Promise<void> {
      const { pictures } = useTraining.getState()
      let rest = 100
      if (pictures !== done && pictures.length > 0) {
        const start = performance.now()
        const breaks = await lane.run(async (jobs) => {
          if (!done) void jobs.holdSubjects(setup!.subjects, setup!.seed)
          return jobs.practice(pictures.slice(0, MOST_SHOWN))
        })
        setShown({ setup, breaks })
        // The first set also starts the worker, which says nothing of the cost of the next.
        rest = Math.max(LEAST_REST, done ? REST * (performance.now() - start) : 0)
        done = pictures
      }
      timer = window.setTimeout(() => refresh().catch(reportUnlessStopped), rest)
    }

    refresh().catch(reportUnlessStopped)
    return () => {
      clearTimeout(timer)
      lane.stop()
    }
  }, [wanted, setup])

  return shown && shown.setup === setup ? shown.breaks : NONE
}

const NONE: PracticeBreak[] = []
