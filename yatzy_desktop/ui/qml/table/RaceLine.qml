import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../board/race"
import "../controls"

// Which challenge is on, and how a race stands. Its height is the same for a whole game.
Rectangle {
    id: line

    required property Model.Application app
    readonly property Model.Race race: app.table.race
    readonly property bool racing: race.standing !== ""
    readonly property bool narrow: width < Theme.sp(330)
    readonly property var last: race.turns[0]?.theirs

    component Words: Caption {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 1
        color: Theme.feltMuted
        font.pixelSize: Theme.note
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(11)
        wrapMode: Text.Wrap
        Accessible.ignored: false
    }

    objectName: "raceLine"
    implicitHeight: racing ? Math.min(Theme.sp(64), Theme.px(76)) : Theme.sp(24)
    radius: Theme.radiusMedium
    color: racing ? Theme.feltPanel : "transparent"
    border.width: racing && Theme.contrast ? Theme.hairline : 0
    border.color: Theme.feltLine

    RowLayout {
        anchors.fill: parent
        anchors.margins: line.racing ? Theme.gapSmall : 0
        anchors.leftMargin: line.racing ? Theme.gap : 0
        spacing: Theme.gapSnug

        Icon {
            visible: !line.narrow
            name: "swords"
            color: line.racing ? Theme.feltGold : Theme.feltMuted
        }
        ColumnLayout {
            spacing: 0

            Words {
                visible: line.racing
                text: [line.race.standing, line.race.toBeat].filter(Boolean).join(" · ")
                strong: true
                color: Theme.feltInk
                font.pixelSize: Theme.body
            }
            Words {
                visible: !line.racing || !line.narrow
                text: line.last ? `${line.last.name}: ${line.last.outcome}` : line.racing ? qsTr("Each of your friend’s turns shows once you have played it.") : line.race.title
            }
        }
        Button {
            objectName: "raceTurns"
            visible: line.last !== undefined
            text: qsTr("Turns")
            glyph: "dices"
            iconOnly: line.width < Theme.sp(480)
            onFelt: true
            onClicked: turns.open()
            Accessible.description: line.last?.spoken ?? ""
        }
    }
    TurnsDialog {
        id: turns
        title: qsTr("The same dice, turn by turn")
        pairs: visible ? line.race.turns : []
    }
}
