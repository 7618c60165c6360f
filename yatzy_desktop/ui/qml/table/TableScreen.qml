pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import ".."
import "../board"

// The game in hand.
FocusScope {
    id: screen

    required property Model.Application app
    readonly property Model.Table table: app.table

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
        Accessible.name: screen.table.headline
        Accessible.description: qsTr("Space rolls, 1 to %1 hold, Up and Down choose a box, and Enter fills it. D reads the dice, S the standings.").arg(screen.table.diceCount)
    }
    TableLayout {
        id: layout
        anchors.fill: parent
        board: screen.table.board
        card.everyBoxClickable: screen.table.onPad
        card.onBoxClicked: (seat, box) => screen.table.click(seat, box)

        Prompt {
            id: prompt
            width: parent.width
            eyebrow: screen.table.round
            headline: screen.table.headline
            detail: screen.table.detail
            urgent: screen.table.urgent
        }
        PlayArea {
            anchors.fill: parent
            anchors.topMargin: prompt.height
            visible: !screen.table.over
            app: screen.app
            onDone: screen.takeFocus()
        }
        Part {
            id: result
            anchors.fill: parent
            anchors.topMargin: prompt.height - Theme.sp(36)
            active: screen.table.over
            app: screen.app
            file: Qt.resolvedUrl("ResultPanel.qml")
            onActiveChanged: screen.takeFocus()
        }
    }

    Part {
        anchors.fill: parent
        active: screen.table.scorePad.asking
        app: screen.app
        file: Qt.resolvedUrl("PadQuestion.qml")
        onActiveChanged: active || screen.takeFocus()
    }
    Celebration {
        anchors.fill: parent
        narrator: screen.table.narrator
        bannerCentre: Qt.point(layout.feltArea.x + layout.feltArea.width / 2, layout.feltArea.y + prompt.height * 0.55)
        bannerWidth: layout.feltArea.width
    }
}
