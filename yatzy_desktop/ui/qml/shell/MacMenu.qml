pragma ComponentBehavior: Bound
import QtQuick
import Qt.labs.platform as Native

// The menu bar of macOS. Qt turns each Ctrl into Cmd, and moves items with a role to the application's menu.
Item {
    id: root

    required property Commands commands
    readonly property var roles: ({
            "about": Native.MenuItem.AboutRole,
            "preferences": Native.MenuItem.PreferencesRole,
            "quit": Native.MenuItem.QuitRole
        })
    readonly property TextInput field: Window.activeFocusItem as TextInput

    component CommandItem: Native.MenuItem {
        id: item

        required property string name
        readonly property Command command: [...root.commands.onBar, ...root.commands.inMenu, ...root.commands.byKey].find(each => each.objectName === name)
        // The item and the command share their keys, and Qt may offer the press to either.
        readonly property Connections rival: Connections {
            target: item.command

            function onActivatedAmbiguously(): void {
                item.command.trigger();
            }
        }

        objectName: `mac_${name}`
        text: command.text
        shortcut: command.sequence ?? ""
        role: root.roles[name] ?? Native.MenuItem.NoRole
        onTriggered: command.trigger()
    }

    Native.MenuBar {
        window: root.Window.window

        Native.Menu {
            title: qsTr("File")

            CommandItem {
                name: "new_game"
            }
            CommandItem {
                name: "join"
            }
            CommandItem {
                name: "askMatch"
            }
            CommandItem {
                name: "phones"
            }
            CommandItem {
                name: "open"
            }
            CommandItem {
                name: "save"
            }
            CommandItem {
                name: "print"
            }
            CommandItem {
                name: "preferences"
            }
            CommandItem {
                name: "quit"
            }
        }
        Native.Menu {
            title: qsTr("Edit")

            CommandItem {
                name: "undo"
            }
            CommandItem {
                name: "redo"
            }
            Native.MenuSeparator {}
            Native.MenuItem {
                text: qsTr("Cut")
                shortcut: StandardKey.Cut
                enabled: !!root.field?.selectedText
                onTriggered: root.field.cut()
            }
            Native.MenuItem {
                text: qsTr("Copy")
                shortcut: StandardKey.Copy
                enabled: !!root.field?.selectedText
                onTriggered: root.field.copy()
            }
            Native.MenuItem {
                text: qsTr("Paste")
                shortcut: StandardKey.Paste
                enabled: !!root.field?.canPaste
                onTriggered: root.field.paste()
            }
            CommandItem {
                name: "paste"
                enabled: !root.field
            }
        }
        Native.Menu {
            title: qsTr("View")

            CommandItem {
                name: "games"
            }
            CommandItem {
                name: "statistics"
            }
            CommandItem {
                name: "challenge"
            }
            CommandItem {
                name: "practice"
            }
            CommandItem {
                name: "fullScreen"
            }
        }
        Native.Menu {
            title: qsTr("Window")

            Native.MenuItem {
                text: qsTr("Minimise")
                shortcut: "Ctrl+M"
                onTriggered: root.Window.window.showMinimized()
            }
            Native.MenuItem {
                text: qsTr("Close")
                shortcut: "Ctrl+W"
                onTriggered: root.Window.window.close()
            }
        }
        Native.Menu {
            title: qsTr("Help")

            CommandItem {
                name: "guide"
            }
            CommandItem {
                name: "about"
            }
        }
    }
}
