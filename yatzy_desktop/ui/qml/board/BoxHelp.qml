import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../controls"

// What the row under the pointer means, with example dice.
Flyout {
    id: note

    required property Model.Board board

    objectName: "boxHelp"
    visible: board.help.title !== ""
    height: column.implicitHeight + 2 * column.x

    ColumnLayout {
        id: column
        x: Theme.gap
        y: x
        width: parent.width - 2 * x
        spacing: Theme.gapSmall

        Paragraph {
            text: note.board.help.title
            strong: true
        }
        Paragraph {
            text: note.board.help.text
            font.pixelSize: Theme.small
        }
        ColumnLayout {
            visible: example.faces.length > 0

            DiceStrip {
                id: example
                size: Theme.sp(22)
                faces: note.board.help.dice
            }
            Caption {
                Layout.fillWidth: true
                text: note.board.help.points
                strong: true
                color: Theme.accent
                font.pixelSize: Theme.small
            }
        }
    }
}
