export { MESH_EXTENSIONS } from '../../core/import/mesh-formats.ts'
export { createDocumentFile, type DocumentFile } from './document-file.ts'
export { createDocument, type Document } from './document.ts'
export { setLinkCheck, useLinkedFiles } from './linked-files.ts'
export { openFile, type OpenFile } from './open-file.ts'
export {
  chooseLinkedFile,
  linkFile,
  openMesh,
  project,
  projectFile,
  relativeToProject,
  resolveInProject,
  workFolder,
} from './project.ts'
