pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../board"
import "../../board/coaching"
import "../../board/dice"
import "../../board/rules"
import "../../controls"

// The felt on which any position is set up, with the coach's answer.
Item {
    id: pane

    required property Model.Application app
    required property Model.Sandbox sandbox
    readonly property alias keys: rest

    component Tool: Button {
        iconOnly: true
        onFelt: true
    }

    onVisibleChanged: sandbox?.setInView(visible)
    Component.onCompleted: sandbox.setInView(visible)

    KeyRest {
        id: rest
        focus: false
        actions: {
            const actions = {
                [Qt.Key_Space]: () => pane.sandbox.roll(),
                [Qt.Key_Backspace]: () => pane.sandbox.erase(),
                [Qt.Key_F]: () => pane.sandbox.askFace(),
                [Qt.Key_Plus]: () => pane.sandbox.setRollsLeft(pane.sandbox.rollsLeft + 1),
                [Qt.Key_Minus]: () => pane.sandbox.setRollsLeft(pane.sandbox.rollsLeft - 1),
                [Qt.Key_Left]: () => pane.sandbox.moveMark(-1, 0),
                [Qt.Key_Right]: () => pane.sandbox.moveMark(1, 0),
                [Qt.Key_Up]: () => pane.sandbox.moveMark(0, -1),
                [Qt.Key_Down]: () => pane.sandbox.moveMark(0, 1),
                [Qt.Key_Return]: () => pane.sandbox.askMarked(),
                [Qt.Key_PageUp]: () => panel.turnPage(-1),
                [Qt.Key_PageDown]: () => panel.turnPage(1)
            };
            for (let face = 1; face <= 6; face++)
                actions[Qt.Key_0 + face] = () => pane.sandbox.type(face);
            return actions;
        }
        Accessible.name: qsTr("Ask the coach")
        Accessible.description: qsTr("1 to 6 add a die, and F and a face hold one. The arrow keys choose a box, and Enter gives it a score.")
    }
    ColumnLayout {
        id: column
        anchors.fill: parent
        spacing: Theme.gapSnug

        RowLayout {
            spacing: Theme.gapSmall

            Button {
                objectName: "rules"
                Layout.fillWidth: true
                Layout.maximumWidth: implicitWidth
                text: pane.sandbox.rulesName
                glyph: "scale"
                onFelt: true
                onClicked: rules.active = true
                Accessible.description: qsTr("Scorecard and house rules")
            }
            Item {
                Layout.fillWidth: true
            }
            Tool {
                objectName: "goal"
                text: qsTr("Choose a goal")
                glyph: "target"
                onClicked: goals.active = true
            }
            Tool {
                objectName: "addRival"
                enabled: !pane.sandbox.fullTable
                text: qsTr("Add a rival")
                glyph: "user-plus"
                onClicked: pane.sandbox.addRival()
            }
            Tool {
                objectName: "removeRival"
                enabled: pane.sandbox.rivals > 0
                text: qsTr("Remove the last rival")
                glyph: "user-x"
                onClicked: pane.sandbox.removeRival()
            }
            Tool {
                objectName: "random"
                text: qsTr("Random dice (Space)")
                glyph: "dices"
                onClicked: pane.sandbox.roll()
            }
            Tool {
                objectName: "clear"
                enabled: !pane.sandbox.blank
                text: qsTr("Start from an empty card")
                glyph: "trash-2"
                onClicked: pane.sandbox.clear()
            }
        }
        DiceRow {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(implicitHeight, column.height * 0.24)
            board: pane.sandbox.board
            clickable: pane.sandbox.entered > 0
            onDieClicked: slot => pane.sandbox.useDie(slot)
        }
        PadKeys {
            Layout.fillWidth: true
            entered: pane.sandbox.entered
            rollsLeft: pane.sandbox.rollsLeft
            mostRollsLeft: pane.sandbox.mostRollsLeft
            askRollsLeft: true
            onTyped: face => pane.sandbox.type(face)
            onErased: pane.sandbox.erase()
            onRollsPicked: count => pane.sandbox.setRollsLeft(count)
        }
        VerdictPanel {
            id: panel
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            Layout.topMargin: Theme.gapTiny
            verdict: pane.sandbox.remarks
            invitation: pane.sandbox.rollsLeft ? qsTr("Hold dice or mark a box to see what it costs.") : qsTr("Mark a box to see what it costs.")

            Paragraph {
                objectName: "playingFor"
                Layout.leftMargin: Theme.gapSnug
                visible: pane.sandbox.goal !== "points"
                text: pane.sandbox.goal === "win" ? qsTr("The coach goes for the best chance of winning.") : qsTr("The coach goes for the best chance of reaching %1.").arg(pane.sandbox.target)
                color: Theme.feltMuted
                font.pixelSize: Theme.small
            }
            Paragraph {
                Layout.leftMargin: Theme.gapSnug
                visible: text !== ""
                text: pane.sandbox.restriction
                color: Theme.feltGold
                font.pixelSize: Theme.small
            }
            Preparing {
                visible: pane.sandbox.waiting
                strategies: pane.app.strategies
                onFelt: true
            }
        }
    }
    Loader {
        active: pane.sandbox.asking
        sourceComponent: ScoreQuestion {
            sandbox: pane.sandbox
        }
        onActiveChanged: active || rest.forceActiveFocus()
    }
    Loader {
        id: goals
        active: false
        sourceComponent: GoalDialog {
            kinds: pane.sandbox.rivals ? ["points", "win", "number"] : ["points", "number"]
            kind: pane.sandbox.goal
            target: pane.sandbox.target
            onPicked: kind => pane.sandbox.setGoal(kind, target)
            onTargeted: total => pane.sandbox.setGoal("number", total)
            onDone: {
                rest.forceActiveFocus();
                goals.active = false;
            }
        }
    }
    Loader {
        id: rules
        active: false
        sourceComponent: Item {
            Dialog {
                id: dialog
                visible: true
                title: qsTr("Rules")
                onClosed: {
                    pane.sandbox.applyRules();
                    rest.forceActiveFocus();
                    rules.active = false;
                }

                RulesEditor {
                    form: pane.sandbox.rules
                }

                buttons: Button {
                    objectName: "done"
                    text: qsTr("Done")
                    kind: "primary"
                    onClicked: dialog.close()
                }
            }
        }
    }
}
