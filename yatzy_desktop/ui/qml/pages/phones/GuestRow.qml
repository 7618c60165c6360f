pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A device, and the seats that it plays.
ColumnLayout {
    id: guest

    required property int number
    required property string title
    required property bool connected
    required property var seats

    signal freed(int seat)
    signal sentAway

    spacing: 0

    RowLayout {
        spacing: Theme.gapSnug

        Icon {
            name: "smartphone"
            color: guest.connected ? Theme.accent : Theme.muted
        }
        Paragraph {
            text: guest.title
            color: guest.connected ? Theme.ink : Theme.muted
        }
        Button {
            objectName: `sendAway ${guest.number}`
            text: qsTr("Send away")
            kind: "quiet"
            Accessible.description: guest.title
            onClicked: guest.sentAway()
        }
    }
    Repeater {
        model: guest.seats

        RowLayout {
            id: place

            required property int seat
            required property string name
            required property int colour
            required property string token

            Layout.leftMargin: Theme.gapLarge
            spacing: Theme.gapSnug

            Token {
                colour: place.colour
                token: place.token
            }
            Paragraph {
                text: place.name
                strong: true
            }
            Button {
                objectName: `free ${place.seat}`
                text: qsTr("Free the seat")
                kind: "quiet"
                Accessible.description: place.name
                onClicked: guest.freed(place.seat)
            }
        }
    }
}
