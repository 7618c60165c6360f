pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Yatzy as Model
import ".."

// A player's token, which opens the choice of another.
T.Button {
    id: button

    required property Model.Looks looks
    required property list<string> names
    // The level of each computer among the names, and "" for each person.
    property list<string> levels
    required property int seat
    required property int colour
    required property string token

    text: qsTr("Colour and token")
    implicitWidth: Theme.control
    implicitHeight: Theme.control
    focusPolicy: Qt.TabFocus
    onClicked: choice.active = true
    Keys.onReturnPressed: click()
    Accessible.name: `${text}: ${names[seat] ?? ""}`

    background: Token {
        size: button.width
        colour: button.colour
        token: button.token

        FocusRing {
            visible: button.visualFocus
            around: parent.radius
        }
    }

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }
    Loader {
        id: choice
        active: false
        sourceComponent: Dialog {
            id: dialog
            title: button.Accessible.name
            Component.onCompleted: open()
            onClosed: Qt.callLater(() => choice.active = false)

            LookPicker {
                Layout.fillWidth: true
                looks: button.looks
                names: button.names
                levels: button.levels
                seat: button.seat
                colour: button.colour
                token: button.token
            }

            buttons: Button {
                text: qsTr("Done")
                kind: "primary"
                onClicked: dialog.close()
            }
        }
    }
}
