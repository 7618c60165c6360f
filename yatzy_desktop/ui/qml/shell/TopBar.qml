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
    readonly property int labelled: [0, 1, 2, 3].find(rank => widthWith(rank) + logo.width + Theme.sp(210) <= width) ?? 4

    function widthWith(rank: int): real {
        return commands.onBar.reduce((sum, command, index) => sum + buttons.spacing + (command.rank >= rank && index < made.count ? (made.itemAt(index) as Button)?.labelledWidth ?? 0 : Theme.control), Theme.control);
    }
    function openMenu(): void {
        drop("MainMenu.qml", width, {
            "commands": commands
        });
    }
    function drop(file: string, from: real, properties: var): void {
        menu.x = from;
        menu.setSource(file, properties);
    }

    objectName: "topBar"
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
    CardPill {
        x: logo.x + logo.width + Theme.px(16)
        anchors.verticalCenter: parent.verticalCenter
        room: buttons.x - x - Theme.gap
        rules: bar.app.table.rules
        enabled: bar.commands.atTable
        onClicked: bar.drop("CardMenu.qml", x, {
            "cards": bar.app.cardMenu()
        })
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
                checked: modelData.pages.includes(bar.app.navigator.page)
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
        y: bar.height
    }
    Connections {
        target: menu.item

        function onClosed(): void {
            menu.source = "";
        }
    }
}
