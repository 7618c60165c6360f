pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import "../controls"

Item {
    id: root

    required property Model.CardMenu cards

    signal closed

    Component.onCompleted: menu.open()

    Menu {
        id: menu
        onClosed: Qt.callLater(root.closed)

        Repeater {
            model: root.cards.cards

            MenuItem {
                required property string value
                required property string explanation
                required text

                objectName: value
                glyph: value === root.cards.current ? "check" : ""
                keys: root.cards.begun && !glyph ? qsTr("New game") : ""
                Accessible.description: explanation
                Accessible.checkable: true
                Accessible.checked: glyph !== ""
                onTriggered: root.cards.choose(value)
            }
        }
        MenuItem {
            objectName: "houseRules"
            text: qsTr("House rules, and your own cards…")
            glyph: "scale"
            onTriggered: Qt.callLater(root.cards.openRules) // once the menu has given the keyboard back
        }
    }
}
