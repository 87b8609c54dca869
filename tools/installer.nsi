; Installs the Windows bundle for the current user. tools/bundle.py defines the names in capitals.
Unicode true
; Debian's NSIS can make a 64-bit installer, which a 64-bit Wine needs.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!endif
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

Name "Cutline"
OutFile "${TARGET}"
InstallDir "$LOCALAPPDATA\Programs\Cutline"
!define CLASSES "Software\Classes"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\${APP_ID}"
!define MUI_ICON "..\resources\icons\cutline.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\cutline-gui.exe"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean
!insertmacro MUI_LANGUAGE Russian

; Only Cutline's own files go, so that a project saved in its folder stays.
!macro RemoveProgram
  ClearErrors
  Delete "$INSTDIR\cutline-gui.exe"
  ${If} ${Errors}
    MessageBox MB_ICONSTOP "Close Cutline, and then try again." /SD IDOK
    Abort
  ${EndIf}
  Delete "$INSTDIR\cutline.exe"
  Delete "$INSTDIR\cutline-check.exe"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} 17763 ; the oldest that Qt runs on
    MessageBox MB_ICONSTOP "Cutline needs 64-bit Windows 10 version 1809 (build 17763) or newer." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Cutline.lnk" "$INSTDIR\cutline-gui.exe"
  WriteRegStr HKCU "${CLASSES}\.cutline" "" "${APP_ID}"
  WriteRegStr HKCU "${CLASSES}\${APP_ID}" "" "Cutline project"
  WriteRegStr HKCU "${CLASSES}\${APP_ID}\DefaultIcon" "" "$INSTDIR\cutline-gui.exe,0"
  WriteRegStr HKCU "${CLASSES}\${APP_ID}\shell\open\command" "" '"$INSTDIR\cutline-gui.exe" "%1"'
  WriteRegStr HKCU "${LISTED}" DisplayName "Cutline"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\cutline-gui.exe"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; file types have changed
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  Delete "$SMPROGRAMS\Cutline.lnk"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${CLASSES}\.cutline"
  DeleteRegKey HKCU "${CLASSES}\${APP_ID}"
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
