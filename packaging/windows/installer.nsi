; The Windows installer. packaging/build.py defines VERSION, FOLDER, KILOBYTES, ICON, SIDE_PICTURE and OUTPUT.
; It installs for one user. Campaigns, backups and settings are elsewhere, and it never touches them.

; Debian's NSIS can make a 64-bit installer, which a Wine with no 32-bit half can run.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Unicode true
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define TITLE "Passe d'armes"
!define PROGRAM "$INSTDIR\${TITLE}.exe"
!define FILE_TYPE "PasseDarmes.Campaign"
!define CLASSES "Software\Classes"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\passe-darmes"

Name "${TITLE}"
OutFile "${OUTPUT}"
BrandingText "${TITLE} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\passe-darmes"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE_PICTURE}"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${UNINSTALL_KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME InstallerLanguage
!define MUI_LANGDLL_WINDOWTITLE "${TITLE}"
!define MUI_LANGDLL_INFO "Langue / Language"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Launch
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(CampaignsStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString Welcome ${LANG_ENGLISH} "This installs ${TITLE} ${VERSION} for you alone, and needs no administrator.$\n$\nAny older version is replaced. Your campaigns and their backups are kept."
LangString Welcome ${LANG_FRENCH} "${TITLE} ${VERSION} va être installé pour vous uniquement, sans droits d’administrateur.$\n$\nToute version précédente sera remplacée. Vos campagnes et leurs sauvegardes sont conservées."
LangString CampaignsStay ${LANG_ENGLISH} "${TITLE} will be removed. Your campaigns and their backups are kept."
LangString CampaignsStay ${LANG_FRENCH} "${TITLE} va être désinstallé. Vos campagnes et leurs sauvegardes sont conservées."
LangString StillOpen ${LANG_ENGLISH} "${TITLE} is open. Close it, then try again."
LangString StillOpen ${LANG_FRENCH} "${TITLE} est ouvert. Fermez-le, puis réessayez."
LangString Campaign ${LANG_ENGLISH} "${TITLE} campaign"
LangString Campaign ${LANG_FRENCH} "Campagne ${TITLE}"

; A program that is running can't be opened for writing.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only what an installer put there, so a campaign that was saved in this folder stays.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\passe-darmes.exe"
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ${AndIf} ${FileExists} "$INSTDIR\_internal\desktop_app\*.*"
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
    Delete "${PROGRAM}"
    Delete "$INSTDIR\passe-darmes.exe"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "Il faut Windows 10 ou 11, en 64 bits.$\nThis needs 64-bit Windows 10 or 11." /SD IDOK
        Abort
    ${EndIf}
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Function Launch
    Exec `"${PROGRAM}"`
FunctionEnd

Section
    !insertmacro RemoveProgram ; or an older version's libraries would mix with these
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    File /r "${FOLDER}\*"
    CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\.campaign" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(Campaign)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" `"${PROGRAM}" "%1"`
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM},0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString `"$INSTDIR\uninstall.exe"`
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString `"$INSTDIR\uninstall.exe" /S`
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${TITLE}.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.campaign" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.campaign"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceFileTypes
SectionEnd
