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
    readonly property rect felt: Qt.rect(x + layout.feltArea.x, y + layout.feltArea.y, layout.feltArea.width, layout.feltArea.height)
    // How much of the felt's bottom is under banners.
    required property real covered

    function takeFocus(): void {
        home.forceActiveFocus();
    }

    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Table")
    Keys.onPressed: event => {
        home.handle(event);
        if (event.accepted && !app.settings.keysUsed)
            app.settings.change("keys_used", true);
    }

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
        onPaged: pages => layout.card.scroll(0, pages)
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
            width: parent.width - (phones.active ? phones.width : 0)
            table: screen.table
        }
        Part {
            id: phones
            anchors.right: parent.right
            active: screen.app.phones.open || screen.app.phones.reopenable
            app: screen.app
            file: Qt.resolvedUrl("PhonesButton.qml")
        }
        PlayArea {
            id: playArea
            y: prompt.height
            width: parent.width
            height: parent.height - y
            visible: !screen.table.over || screen.table.moving
            app: screen.app
            card: layout.card
            covered: screen.covered
            onDone: screen.takeFocus()
        }
        Part {
            anchors.fill: parent
            anchors.topMargin: prompt.height - (screen.table.detail ? 0 : prompt.detailHeight)
            anchors.bottomMargin: screen.covered
            visible: !playArea.visible
            active: screen.table.over
            app: screen.app
            file: Qt.resolvedUrl("ResultPanel.qml")
            onActiveChanged: screen.takeFocus()
        }
        // "Skip ahead" can end the game, and the rest of a double click must not press what takes its place.
        MouseArea {
            x: playArea.rollPlace.x
            y: playArea.y + playArea.rollPlace.y
            width: playArea.rollPlace.width
            height: playArea.rollPlace.height
            visible: !playArea.visible && playArea.rollJustClicked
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
            const cell = layout.card.markRect(seat, screen.table.board.boxes.indexOf(box));
            const goal = layout.card.mapToItem(screen, cell.x + cell.width / 2, cell.y + cell.height / 2);
            flight.fly(`+${points}`, Theme.tokens[screen.table.board.columns[seat].colour], playArea.mapToItem(screen, playArea.diceCentre), goal);
        }
        function onSpent(): void {
            if (Theme.moving)
                flight.fly("−1", Theme.gold, playArea.mapToItem(screen, playArea.rollCentre), playArea.mapToItem(screen, playArea.diceCentre));
        }
    }
    Celebration {
        anchors.fill: parent
        narrator: screen.table.narrator
        bannerCentre: Qt.point(layout.feltArea.x + layout.feltArea.width / 2, layout.feltArea.y + playArea.y + playArea.lower.y + playArea.lower.height / 2)
        bannerWidth: layout.feltArea.width
    }
}
