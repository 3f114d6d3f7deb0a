; For one user, without an administrator. tools/shipping/installer.py defines VERSION, BUILD, ICON and OUTPUT.
; The saved games are in %LOCALAPPDATA%\wizard-game, which nothing here touches.

!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "Wizard"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Wizard"
BrandingText "Wizard ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\wizard-game"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Wizard.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString StillRunning ${LANG_ENGLISH} "Wizard is still running. Close it, and then try again."
LangString StillRunning ${LANG_GERMAN} "Wizard läuft noch. Schließe es und versuche es dann wieder."
LangString GamesStay ${LANG_ENGLISH} "Wizard will be removed. Your saved games and your progress stay."
LangString GamesStay ${LANG_GERMAN} "Wizard wird entfernt. Deine gespeicherten Partien und dein Fortschritt bleiben."

; Only what an installer has put there. A running program cannot be deleted, so it goes first.
!macro RemoveProgram
  retry:
  ClearErrors
  Delete "$INSTDIR\Wizard.exe"
  ${If} ${Errors}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY retry
    Abort
  ${EndIf}
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUILD}"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Wizard.lnk" "$INSTDIR\Wizard.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "Wizard"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\Wizard.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Wizard.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
