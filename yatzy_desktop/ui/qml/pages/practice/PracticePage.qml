pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../board"
import "../../controls"

// Puzzles or a position of one's own making, on the table.
TableLayout {
    id: page

    required property Model.Application app
    required property Model.PracticePage view
    readonly property bool coaching: view.tab === "coach"

    board: coaching ? view.sandbox.board : view.puzzles.puzzle.board
    card.visible: coaching || view.puzzles.stage === "puzzle"
    card.everyBoxClickable: coaching
    card.onBoxClicked: (seat, box) => {
        if (coaching)
            view.sandbox.ask(box);
        else
            view.puzzles.puzzle.fill(box);
    }
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Practice")
    Keys.onPressed: event => (coaching ? sandbox.keys : puzzles.keys).handle(event)

    RowLayout {
        id: header
        width: parent.width
        spacing: Theme.gapSnug

        Button {
            objectName: "back"
            text: qsTr("Back")
            glyph: "arrow-left"
            iconOnly: true
            onFelt: true
            onClicked: page.app.navigator.back()
        }
        Segments {
            objectName: "tabs"
            Layout.fillWidth: true
            Layout.maximumWidth: Math.max(implicitWidth, Theme.sp(380))
            name: qsTr("Practice")
            onFelt: true
            choices: [
                {
                    "value": "puzzles",
                    "text": qsTr("Past mistakes")
                },
                {
                    "value": "coach",
                    "text": qsTr("Ask the coach")
                }
            ]
            value: page.view.tab
            onPicked: tab => page.view.setTab(tab)
        }
        Item {
            Layout.fillWidth: true
            Layout.leftMargin: -header.spacing
        }
    }
    Item {
        anchors.fill: parent
        anchors.topMargin: header.height + Theme.gapSnug

        PuzzlePane {
            id: puzzles
            width: page.card.visible ? parent.width : page.width - 2 * page.feltArea.x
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
