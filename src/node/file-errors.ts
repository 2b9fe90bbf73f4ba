import { InputError } from '../core/errors.ts'

const NOT_A_FOLDER = 'part of the path is a file, not a folder. Choose another place.'
const NO_ROOM = 'the disk is full. Free some space, or choose another disk.'
const DENIED = 'permission is denied. Change the permissions, or choose another place.'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder. Check the path.',
  EACCES: DENIED,
  EPERM: DENIED,
  EROFS: 'the disk is read-only. Choose another place.',
  ENOSPC: NO_ROOM,
  EDQUOT: NO_ROOM,
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  EISDIR: 'a folder has that name. Move it, or choose another name.',
  ENAMETOOLONG: 'the name is too long. Shorten it.',
  EBUSY: 'another program has it open. Close it there, and try again.',
}

/** Turns a failure of the file system into a message for the user. Any other error comes back as it is. */
export function explain(error: unknown, action: 'read' | 'write', path: string): unknown {
  const { code, message } = error as NodeJS.ErrnoException
  return code === undefined
    ? error
    : new InputError(`Can't ${action} ${path}: ${CAUSES[code] ?? message}`, { cause: error })
}
