#!/bin/sh
# Puts Wizard into your desktop's menu, to be started from this folder. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
case $here in *[\"\`\$\\%]*)
    echo "A menu entry cannot name this folder. Move it to one without \" \` \$ \\ or % in its path." >&2
    exit 1
esac
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps"
cp "$here/wizard-game.svg" "$data/icons/hicolor/scalable/apps/"
{
    grep -v '^Exec=' "$here/wizard-game.desktop"
    printf 'Exec="%s/Wizard" %%f\n' "$here"
} > "$data/applications/wizard-game.desktop"
echo "Wizard is in your menu. To take it out, delete $data/applications/wizard-game.desktop."
