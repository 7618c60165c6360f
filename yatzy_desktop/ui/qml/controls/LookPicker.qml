pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Yatzy as Model
import ".."

// The colours and tokens that one of those at a table may choose. Choosing another's swaps them.
ColumnLayout {
    id: picker

    required property Model.Looks looks
    required property list<string> names
    required property int seat
    required property int colour
    required property string token
    // The level of each computer among the names, and "" for each person.
    property list<string> levels: []

    readonly property list<string> colourNames: [qsTr("Yellow"), qsTr("Blue"), qsTr("Red"), qsTr("Turquoise"), qsTr("Purple"), qsTr("Green"), qsTr("Pink"), qsTr("Grey")]
    readonly property var tokenNames: ({
            "cat": qsTr("Cat"),
            "rocket": qsTr("Rocket"),
            "fish": qsTr("Fish"),
            "flower-2": qsTr("Flower"),
            "dog": qsTr("Dog"),
            "anchor": qsTr("Anchor"),
            "bird": qsTr("Bird"),
            "rabbit": qsTr("Rabbit"),
            "turtle": qsTr("Turtle"),
            "heart": qsTr("Heart"),
            "squirrel": qsTr("Squirrel"),
            "snail": qsTr("Snail"),
            "ghost": qsTr("Ghost"),
            "bot": qsTr("Robot"),
            "gamepad-2": qsTr("Game controller"),
            "cpu": qsTr("Microchip"),
            "brain": qsTr("Brain"),
            "joystick": qsTr("Joystick"),
            "satellite": qsTr("Satellite"),
            "zap": qsTr("Lightning")
        })

    component Option: T.Button {
        id: option

        property int colour: picker.colour
        property string token: picker.token
        property alias drawn: piece.token

        implicitWidth: Theme.sp(34)
        implicitHeight: implicitWidth
        checked: colour === picker.colour && token === picker.token
        focusPolicy: Qt.TabFocus
        onClicked: picker.looks.choose(picker.names, picker.seat, colour, token, picker.levels)
        Keys.onReturnPressed: click()
        Accessible.role: Accessible.RadioButton
        Accessible.name: text
        Accessible.checkable: true
        Accessible.checked: checked

        background: Rectangle {
            radius: width / 2
            color: "transparent"
            border.width: option.checked ? Theme.stroke : 0
            border.color: Theme.ink

            Token {
                id: piece
                anchors.centerIn: parent
                size: option.width - 4 * Theme.stroke
                colour: option.colour
            }
            FocusRing {
                visible: option.visualFocus
                around: parent.radius
            }
        }
    }

    spacing: Theme.gapSmall

    Flow {
        Layout.fillWidth: true
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Colour")

        Repeater {
            model: picker.colourNames

            Option {
                required property int index

                text: picker.colourNames[index]
                colour: index
            }
        }
    }
    Flow {
        Layout.fillWidth: true
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Token")

        Repeater {
            model: picker.looks.faces.includes(picker.token) ? picker.looks.faces : picker.looks.tokens

            Option {
                required property string modelData

                text: picker.tokenNames[modelData]
                token: modelData
                drawn: modelData
            }
        }
    }
}
