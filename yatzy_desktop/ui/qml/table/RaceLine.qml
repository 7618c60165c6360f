import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../board/race"
import "../controls"

// Which challenge is on, and how a race stands.
Rectangle {
    id: line

    required property Model.Application app
    readonly property Model.RaceCourse course: app.table.race.course
    readonly property bool racing: course.friend !== ""
    readonly property var last: course.turns[0]?.theirs
    readonly property int padding: racing ? Theme.gapSnug : 0

    objectName: "raceLine"
    implicitHeight: column.implicitHeight + 2 * padding
    radius: Theme.radiusMedium
    color: racing ? Theme.feltPanel : "transparent"
    border.width: racing && Theme.contrast ? Theme.hairline : 0
    border.color: Theme.feltLine

    ColumnLayout {
        id: column
        x: line.racing ? Theme.gap : 0
        y: line.padding
        width: line.width - 2 * x
        spacing: 0

        RowLayout {
            visible: line.racing
            spacing: Theme.gapSnug

            Paragraph {
                text: line.course.standing
                strong: true
                color: Theme.feltInk
            }
            Label {
                text: line.course.toBeat
                strong: true
                color: Theme.feltGold
            }
        }
        RowLayout {
            visible: name.text !== ""
            spacing: Theme.gapSmall

            Icon {
                name: "swords"
                size: Theme.note
                color: Theme.feltMuted
            }
            Paragraph {
                id: name
                text: [line.course.title, line.course.others].filter(Boolean).join(" · ")
                color: Theme.feltMuted
                font.pixelSize: Theme.note
            }
        }
        // Its room is kept from the start, so that the dice never jump.
        RowLayout {
            Layout.minimumHeight: Theme.control
            visible: line.racing
            spacing: Theme.gapSnug

            DiceStrip {
                visible: line.last !== undefined && line.width > Theme.sp(400)
                faces: line.last?.dice ?? []
                size: Theme.sp(20)
            }
            Paragraph {
                text: line.last ? `${line.last.name}: ${line.last.outcome}` : qsTr("Each of your friend’s turns shows once you have played it.")
                color: line.last ? Theme.feltInk : Theme.feltMuted
                font.pixelSize: Theme.note
            }
            Button {
                objectName: "raceTurns"
                visible: line.last !== undefined
                text: qsTr("Turns")
                onFelt: true
                onClicked: turns.open()
                Accessible.description: line.last?.spoken ?? ""
            }
        }
    }
    TurnsDialog {
        id: turns
        title: qsTr("The same dice, turn by turn")
        pairs: visible ? line.course.turns : []
    }
}
