appId: org.shardwright.editor
directories:
  output: release
  buildResources: resources/icons
# The bundles hold every package that they use.
files:
  - dist/{main,preload,renderer}/**
  - resources/samples/**
  - resources/icons/icon.png
  - LICENSE
  - '!node_modules/**'
npmRebuild: false
publish: null

# Windows and macOS go by a name's last extension alone, so there the app is offered under "Open with" and takes
# over no file type. Linux can match the whole suffix.
win:
  target: nsis
nsis:
  include: resources/installer/open-with.nsh
mac:
  target: dmg
  category: public.app-category.graphics-design
  # Ad hoc, which Apple silicon needs in order to run it at all.
  identity: '-'
  hardenedRuntime: false
  fileAssociations:
    - { ext: json, name: Shardwright document, role: Editor, rank: Alternate }
    - { ext: [glb, gltf, obj, fbx, stl, ply], name: Mesh, role: Viewer, rank: Alternate }
linux:
  target: AppImage
  category: Graphics
  fileAssociations:
    - { ext: shardwright.json, name: Shardwright project, mimeType: application/x-shardwright-project }
    - { ext: masses.json, name: Shardwright mass table, mimeType: application/x-shardwright-masses }
