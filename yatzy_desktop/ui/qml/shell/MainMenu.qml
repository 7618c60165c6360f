pragma ComponentBehavior: Bound
import QtQuick
import "../controls"

Item {
    id: root

    required property Commands commands

    signal closed

    Component.onCompleted: menu.open()

    Menu {
        id: menu
        x: -width
        onClosed: Qt.callLater(root.closed)

        Repeater {
            model: root.commands.inMenu

            MenuItem {
                required property Command modelData

                objectName: modelData.objectName
                text: modelData.text
                glyph: modelData.glyph
                enabled: modelData.available
                keys: modelData.nativeText
                onTriggered: Qt.callLater(modelData.trigger) // once the menu has given the keyboard back
            }
        }
    }
}
