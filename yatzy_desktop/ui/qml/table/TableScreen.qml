pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import ".."
import "../board"
import "../controls"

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
        Accessible.description: qsTr("Space rolls, 1 to %1 hold, Up and Down choose a box, and Enter fills it. Left and Right go to any card. F and a face hold all those dice. D reads the dice, S the standings, K a card and L the last turns.").arg(screen.table.diceCount)
    }
    TableLayout {
        id: layout
        width: screen.width
        height: screen.height
        board: screen.table.board
        card.live: true
        card.everyBoxClickable: screen.table.onPad
        card.onBoxClicked: (seat, box) => screen.table.click(seat, box)
        card.onNameClicked: seat => screen.table.seats.open(seat)
        card.corner: Button {
            objectName: "addPlayer"
            anchors.verticalCenter: parent.verticalCenter
            visible: !screen.table.over
            text: qsTr("Add a player")
            glyph: "user-plus"
            kind: "quiet"
            iconOnly: true
            onClicked: screen.table.seats.askToJoin()
        }

        Prompt {
            id: prompt
            width: parent.width
            table: screen.table
        }
        Part {
            id: race
            y: prompt.height
            width: parent.width
            visible: active
            active: screen.table.race.active && !screen.table.over
            app: screen.app
            file: Qt.resolvedUrl("RaceLine.qml")
        }
        PlayArea {
            id: playArea
            anchors.fill: parent
            anchors.topMargin: prompt.height + (race.active ? race.height + Theme.gapSnug : 0)
            anchors.bottomMargin: recent.visible ? recent.reserved + Theme.gapSnug : 0
            visible: !screen.table.over
            app: screen.app
            card: layout.card
            onDone: screen.takeFocus()
        }
        RecentTurns {
            id: recent
            y: parent.height - reserved
            width: parent.width
            visible: count > 0 && names.length > 0 && !screen.table.over && !screen.table.coach.open
            table: screen.table
            room: parent.height - playArea.anchors.topMargin - Theme.px(280) - Theme.sp(110)
        }
        Part {
            anchors.fill: parent
            anchors.topMargin: prompt.height - (screen.table.detail ? 0 : Theme.sp(40))
            active: screen.table.over
            app: screen.app
            file: Qt.resolvedUrl("ResultPanel.qml")
            onActiveChanged: screen.takeFocus()
        }
    }

    Repeater {
        model: screen.table.asking ? [screen.table.asking] : []

        Part {
            required property string modelData

            app: screen.app
            file: Qt.resolvedUrl(`${modelData}Question.qml`)
        }
        onCountChanged: count || screen.takeFocus()
    }
    FlyingPoints {
        id: flight
    }
    Connections {
        target: screen.table.narrator

        function onScored(seat: int, box: string, points: int): void {
            if (!points || !Theme.moving)
                return;
            const cell = layout.card.cellRect(seat, screen.table.board.boxes.indexOf(box));
            const goal = layout.card.mapToItem(screen, cell.x + cell.width / 2, cell.y + cell.height / 2);
            flight.fly(points, screen.table.board.columns[seat].colour, playArea.mapToItem(screen, playArea.width / 2, playArea.height / 3), goal);
        }
    }
    Celebration {
        anchors.fill: parent
        narrator: screen.table.narrator
        bannerCentre: Qt.point(layout.feltArea.x + layout.feltArea.width / 2, layout.feltArea.y + prompt.height * 0.55)
        bannerWidth: layout.feltArea.width
    }
}
