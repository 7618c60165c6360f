import QtQuick
import ".."

// All text goes through here, so that nothing a user typed is ever taken for markup.
Text {
    property bool strong: false

    textFormat: Text.PlainText
    color: Theme.ink
    font.family: Theme.family
    font.pixelSize: Theme.body
    font.weight: strong ? Theme.strong : Theme.regular
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    Accessible.ignored: text === ""
}
