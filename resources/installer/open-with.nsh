; Lists the app under "Open with". electron-builder's own associations would make it the default for all JSON.

!macro forEachExtension action
  !insertmacro ${action} json
  !insertmacro ${action} glb
  !insertmacro ${action} gltf
  !insertmacro ${action} obj
  !insertmacro ${action} fbx
  !insertmacro ${action} stl
  !insertmacro ${action} ply
!macroend

!macro offerFor extension
  WriteRegStr SHCTX "Software\Classes\.${extension}\OpenWithProgids" "Shardwright.File" ""
!macroend

!macro withdrawFor extension
  DeleteRegValue SHCTX "Software\Classes\.${extension}\OpenWithProgids" "Shardwright.File"
!macroend

!macro customInstall
  WriteRegStr SHCTX "Software\Classes\Shardwright.File\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  !insertmacro forEachExtension offerFor
!macroend

!macro customUnInstall
  DeleteRegKey SHCTX "Software\Classes\Shardwright.File"
  !insertmacro forEachExtension withdrawFor
!macroend
