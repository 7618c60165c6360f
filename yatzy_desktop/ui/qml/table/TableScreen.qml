pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../board"

// The game in hand.
FocusScope {
    id: screen

    required property var app
    readonly property var table: app.table
    readonly property var now: table.state

    function takeFocus(): void {
        home.forceActiveFocus();
    }

    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Table")
    Keys.onPressed: event => home.handle(event)

    MouseArea {
        anchors.fill: parent
        onClicked: {
            screen.takeFocus();
            screen.table.hurry();
        }
    }
    TableKeys {
        id: home
        table: screen.table
        onPaged: pages => layout.card.scroll(pages)
        Accessible.name: screen.now.headline
        Accessible.description: qsTr("Space rolls, 1 to 5 hold, Up and Down choose a box, and Enter fills it. D reads the dice, S the standings.")
    }
    TableLayout {
        id: layout
        anchors.fill: parent
        board: screen.table.board
        card.everyBoxClickable: screen.now.pad
        card.onBoxClicked: (seat, box) => screen.table.click(seat, box)

        Prompt {
            id: prompt
            width: parent.width
            eyebrow: screen.now.round
            headline: screen.now.headline
            detail: screen.now.detail
            urgent: screen.now.urgent
        }
        PlayArea {
            anchors.fill: parent
            anchors.topMargin: prompt.height
            visible: !screen.now.over
            app: screen.app
            onDone: screen.takeFocus()
        }
        Loader {
            id: result
            anchors.fill: parent
            anchors.topMargin: prompt.height - Theme.sp(36)
            active: screen.now.over
            sourceComponent: ResultPanel {
                app: screen.app
            }
            onActiveChanged: screen.takeFocus()
        }
    }

    Loader {
        anchors.fill: parent
        active: screen.table.pad.state.asking
        sourceComponent: PadQuestion {
            pad: screen.table.pad
        }
        onActiveChanged: active || screen.takeFocus()
    }
    Celebration {
        anchors.fill: parent
        narrator: screen.table.narrator
        bannerCentre: Qt.point(layout.feltArea.x + layout.feltArea.width / 2, layout.feltArea.y + prompt.height * 0.55)
        bannerWidth: layout.feltArea.width
    }
}
