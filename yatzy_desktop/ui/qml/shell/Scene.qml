pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import ".."
import "../table"

// Everything in the window: the toolbar, the table or a page over it, and notices.
FocusScope {
    id: scene

    required property Model.Application app
    readonly property Model.Notices notices: app.notices
    readonly property Model.Navigator navigator: app.navigator
    // Notices lie at the bottom of this. At the table it is the felt, so that they leave the card and the dice alone.
    readonly property rect noticeArea: navigator.page ? Qt.rect(Theme.gapLarge, 0, width - 2 * Theme.gapLarge, height - Theme.gap) : tableScreen.felt

    function showPage(): void {
        pageLoader.source = "";
        if (navigator.page)
            pageLoader.setSource(`../pages/${navigator.source}`, {
                "app": app,
                "view": navigator.view
            });
        focusContent();
    }

    function focusContent(): void {
        navigator.page ? pageLoader.forceActiveFocus() : tableScreen.takeFocus();
    }

    function catchFocus(): void {
        const holder = Window.activeFocusItem;
        // While another window is in front nothing here has the keyboard, and a dialog must get it back.
        if (Window.active && (!holder?.enabled || !holder.visible || holder === scene))
            focusContent();
    }

    Accessible.role: Accessible.Pane
    Accessible.name: Window.window?.title ?? ""
    Keys.onEscapePressed: navigator.page ? navigator.back() : tableScreen.takeFocus()
    Component.onCompleted: {
        showPage();
        if (Qt.platform.pluginName === "cocoa")
            Qt.createComponent("MacMenu.qml").createObject(scene, {
                "commands": allCommands
            });
    }

    Commands {
        id: allCommands
        app: scene.app
    }
    Shortcut {
        sequence: "F10"
        onActivated: topBar.openMenu()
    }
    Connections {
        target: scene.Window.window

        // A button that disables or hides itself drops the keyboard, which must not be left with nothing.
        function onActiveFocusItemChanged(): void {
            Qt.callLater(scene.catchFocus);
        }
        // If the window is closed again while the question is open, that counts as “Close anyway”.
        function onClosing(close: CloseEvent): void {
            if (!question.active && scene.app.unsavedGames()) {
                close.accepted = false;
                question.active = true;
            }
        }
    }
    Connections {
        target: scene.notices

        function onAnnounced(text: string): void {
            scene.Accessible.announce(text);
        }
    }
    Connections {
        target: scene.navigator

        function onViewChanged(): void {
            scene.showPage();
        }
    }
    Felt {
        anchors.fill: parent
    }
    TableScreen {
        id: tableScreen
        // Not by anchors, which would size it only after its children had been laid out once.
        y: topBar.height
        width: scene.width
        height: scene.height - y
        visible: !scene.navigator.page
        focus: true
        app: scene.app
        covered: banners.room
    }
    Loader {
        id: pageLoader
        anchors.fill: tableScreen
        anchors.bottomMargin: banners.room
        onLoaded: (item as Item).focus = true
    }
    Part {
        id: banners

        readonly property real room: active ? height + Theme.gapSnug : 0

        x: scene.noticeArea.x
        y: scene.noticeArea.bottom - height
        width: scene.noticeArea.width
        visible: active
        active: scene.notices.warning !== "" || scene.notices.problem !== "" || scene.app.repair.running
        app: scene.app
        file: Qt.resolvedUrl("Banners.qml")
    }
    Part {
        x: scene.noticeArea.x
        y: scene.noticeArea.bottom - height
        width: scene.noticeArea.width
        active: scene.notices.toast !== ""
        app: scene.app
        file: Qt.resolvedUrl("Toast.qml")
    }
    TopBar {
        id: topBar
        width: parent.width
        app: scene.app
        commands: allCommands
    }
    Part {
        id: question
        active: false
        app: scene.app
        file: Qt.resolvedUrl("UnsavedQuestion.qml")
    }
    Connections {
        target: question.item

        function onClosed(): void {
            Qt.callLater(() => question.active = false);
        }
    }
    DropArea {
        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasUrls || drag.hasText
        onDropped: drop => {
            drop.accept(Qt.CopyAction);
            scene.app.receive(drop.urls, drop.text);
        }

        Rectangle {
            anchors.fill: parent
            visible: (parent as DropArea).containsDrag
            color: Theme.feltHover
            border.width: Theme.px(4)
            border.color: Theme.gold
        }
    }
}
