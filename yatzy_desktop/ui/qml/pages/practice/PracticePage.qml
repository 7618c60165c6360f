pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import "../../board"
import "../../controls"

// Puzzles or a position of one's own making, on the table.
Place {
    id: page

    required property Model.PracticePage view
    readonly property bool coaching: view.tab === "coach"

    Keys.onPressed: event => (coaching ? sandbox.keys : puzzles.keys).handle(event)

    tools: Segments {
        objectName: "tabs"
        name: qsTr("Practice")
        onFelt: true
        choices: [
            {
                "value": "puzzles",
                "text": qsTr("Puzzles")
            },
            {
                "value": "coach",
                "text": qsTr("Ask the coach")
            }
        ]
        value: page.view.tab
        onPicked: tab => page.view.setTab(tab)
    }

    TableLayout {
        id: table
        focus: true
        board: page.coaching ? page.view.sandbox.board : page.view.puzzles.puzzle.board
        card.visible: page.coaching || page.view.puzzles.stage === "puzzle"
        card.everyBoxClickable: page.coaching
        card.onBoxClicked: (seat, box) => {
            if (page.coaching)
                page.view.sandbox.askAt(seat, box);
            else
                page.view.puzzles.puzzle.fill(box);
        }

        PuzzlePane {
            id: puzzles
            width: table.card.visible ? parent.width : table.width - 2 * table.feltArea.x
            height: parent.height
            visible: !page.coaching
            app: page.app
            puzzles: page.view.puzzles
        }
        SandboxPane {
            id: sandbox
            anchors.fill: parent
            visible: page.coaching
            app: page.app
            sandbox: page.view.sandbox
        }
    }
}
