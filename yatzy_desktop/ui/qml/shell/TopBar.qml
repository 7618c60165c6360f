pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import ".."
import "../controls"

Rectangle {
    id: bar

    required property Model.Application app
    required property Commands commands

    // The lowest rank whose labels fit.
    readonly property int labelled: [0, 1, 2, 3].find(rank => widthWith(rank) + logo.width + Theme.sp(190) <= width) ?? 4

    function widthWith(rank: int): real {
        return commands.onBar.reduce((sum, command, index) => sum + buttons.spacing + (command.rank >= rank && index < made.count ? (made.itemAt(index) as Button)?.labelledWidth ?? 0 : Theme.control), Theme.control);
    }
    function openMenu(): void {
        menu.active = true;
    }

    implicitHeight: Theme.control + Theme.px(14)
    color: Theme.feltPanel
    Accessible.role: Accessible.ToolBar
    Accessible.name: qsTr("Main toolbar")

    Row {
        id: logo
        x: Theme.px(24)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gapMedium

        SmallDie {
            anchors.verticalCenter: parent.verticalCenter
            face: 5
            size: Theme.sp(24)
            rotation: -10
            antialiasing: true
            color: Theme.gold
            border.width: 0
        }
        Caption {
            text: "Yatzy"
            strong: true
            color: Theme.feltInk
            font.pixelSize: Theme.heading
        }
    }
    Rectangle {
        id: chip

        readonly property real room: buttons.x - x - Theme.gap

        x: logo.x + logo.width + Theme.px(16)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(rules.implicitWidth + 2 * Theme.gap + 1, room)
        height: Theme.sp(26)
        radius: height / 2
        color: Theme.feltHover

        TextMetrics {
            id: wholeRules
            font: rules.font
            text: bar.app.table.rules
        }
        Caption {
            id: rules
            anchors.fill: parent
            anchors.leftMargin: Theme.gap
            anchors.rightMargin: Theme.gap
            // Where the house rules do not fit, the card's name and a plus stand for them.
            text: wholeRules.advanceWidth <= chip.room - 2 * Theme.gap ? wholeRules.text : wholeRules.text.replace(/ · .*/, " +")
            Accessible.name: wholeRules.text
            color: Theme.feltInk
            font.pixelSize: Theme.small
            Accessible.ignored: false
        }
        HoverHandler {
            id: hover
        }
        Loader {
            anchors.fill: parent
            active: hover.hovered && rules.text !== wholeRules.text
            sourceComponent: Tip {
                text: wholeRules.text
            }
        }
    }
    Row {
        id: buttons
        anchors.right: parent.right
        anchors.rightMargin: Theme.gapWide
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gapHair

        Repeater {
            id: made
            model: bar.commands.onBar

            Button {
                required property Command modelData

                objectName: modelData.objectName
                text: modelData.text
                glyph: modelData.glyph
                enabled: modelData.available
                checked: modelData.page !== "" && modelData.page === bar.app.navigator.page
                kind: "quiet"
                onFelt: true
                iconOnly: modelData.rank < bar.labelled
                hint: objectName === "undo" ? bar.app.table.undoText : ""
                onClicked: checked ? bar.app.navigator.close() : modelData.trigger()
            }
        }
        Button {
            objectName: "menu"
            text: qsTr("Menu")
            glyph: "ellipsis"
            kind: "quiet"
            onFelt: true
            iconOnly: true
            onClicked: bar.openMenu()
        }
    }
    Loader {
        id: menu
        x: bar.width
        y: bar.height
        active: false
        Component.onCompleted: setSource("MainMenu.qml", {
            "commands": bar.commands
        })
    }
    Connections {
        target: menu.item

        function onClosed(): void {
            menu.active = false;
        }
    }
}
