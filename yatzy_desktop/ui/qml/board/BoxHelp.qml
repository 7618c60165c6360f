import QtQuick
import QtQuick.Layouts
import ".."
import "../controls"

// What the row under the pointer means, with example dice.
Flyout {
    id: note

    required property var help

    objectName: "boxHelp"
    visible: help !== undefined
    width: Theme.sp(280)
    height: column.implicitHeight + 2 * column.x

    ColumnLayout {
        id: column
        x: Theme.px(14)
        y: x
        width: parent.width - 2 * x
        spacing: Theme.gapSmall

        Paragraph {
            text: note.help?.title ?? ""
            strong: true
        }
        Paragraph {
            text: note.help?.text ?? ""
            font.pixelSize: Theme.sp(14)
        }
        RowLayout {
            visible: example.faces.length > 0

            DiceStrip {
                id: example
                faces: note.help?.dice ?? []
            }
            Caption {
                Layout.fillWidth: true
                text: note.help?.points ?? ""
                strong: true
                color: Theme.accent
                font.pixelSize: Theme.sp(14)
                horizontalAlignment: Text.AlignRight
            }
        }
    }
}
