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

    KeyRest {
        id: rest
        focus: false
        actions: {
            const actions = {
                [Qt.Key_Space]: () => pane.sandbox.roll(),
                [Qt.Key_Backspace]: () => pane.sandbox.erase(-1),
                [Qt.Key_Up]: () => pane.sandbox.moveMark(-1),
                [Qt.Key_Down]: () => pane.sandbox.moveMark(1),
                [Qt.Key_Return]: () => pane.sandbox.askMarked(),
                [Qt.Key_PageUp]: () => panel.turnPage(-1),
                [Qt.Key_PageDown]: () => panel.turnPage(1)
            };
            for (let face = 1; face <= 6; face++)
                actions[Qt.Key_0 + face] = () => pane.sandbox.type(face);
            return actions;
        }
        Accessible.name: pane.sandbox.remarks.title
        Accessible.description: qsTr("1 to 6 add a die, Up and Down choose a box, and Enter gives it a score.")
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
                objectName: "random"
                text: qsTr("Random dice (Space)")
                glyph: "dices"
                onClicked: pane.sandbox.roll()
            }
            Tool {
                objectName: "clear"
                enabled: !pane.sandbox.blank
                text: qsTr("Clear the card")
                glyph: "trash-2"
                onClicked: pane.sandbox.clearCard()
            }
        }
        DiceRow {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.max(Theme.px(90), Math.min(implicitHeight, column.height - Theme.sp(390)))
            board: pane.sandbox.board
            clickable: pane.sandbox.entered > 0
            onDieClicked: slot => pane.sandbox.erase(slot)
        }
        PadKeys {
            Layout.fillWidth: true
            entered: pane.sandbox.entered
            rollsLeft: pane.sandbox.rollsLeft
            mostRollsLeft: pane.sandbox.mostRollsLeft
            askRollsLeft: true
            onTyped: face => pane.sandbox.type(face)
            onErased: pane.sandbox.erase(-1)
            onRollsPicked: count => pane.sandbox.setRollsLeft(count)
        }
        VerdictPanel {
            id: panel
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            Layout.topMargin: Theme.gapTiny
            verdict: pane.sandbox.remarks

            Paragraph {
                Layout.leftMargin: Theme.gapMedium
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
