pragma ComponentBehavior: Bound
import QtQuick
import "../.."
import "../../controls"

// A menu of values, of which the present one is ticked.
Menu {
    id: list

    property var options: []
    property string present

    signal picked(string value)

    function offer(under: Item, offered: var, value: string): void {
        options = offered;
        present = value;
        popup(under, 0, under.height);
        currentIndex = Math.max(0, offered.findIndex(option => option.value === value));
    }

    implicitWidth: Theme.sp(240)
    // Half an item shows that there are more.
    height: Math.min(implicitHeight, 10.5 * Theme.control, (parent?.Window.height ?? 0) - 2 * margins)

    Repeater {
        model: list.options

        MenuItem {
            required property var modelData

            text: modelData.text
            glyph: modelData.value === list.present ? "check" : ""
            onTriggered: list.picked(modelData.value)
        }
    }
}
