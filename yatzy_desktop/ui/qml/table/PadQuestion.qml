pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../board"
import "../controls"

// Takes the score of a box, typed or picked, for a new entry or to correct an earlier one,
// which can also be erased or given to another player.
TableDialog {
    id: dialog

    readonly property Model.Pad pad: table.scorePad

    title: pad.question.title
    onOpened: typed.forceActiveFocus()

    RowLayout {
        spacing: Theme.gapSnug

        TextField {
            id: typed
            objectName: "typedScore"
            Layout.preferredWidth: Theme.sp(130)
            name: qsTr("Score")
            placeholderText: name
            maximumLength: 12
            inputMethodHints: Qt.ImhDigitsOnly
            onAccepted: {
                selectAll();
                dialog.pad.answerTyped(text);
            }
        }
        Picker {
            Layout.fillWidth: true
            name: qsTr("Box")
            choices: dialog.pad.question.boxes
            value: dialog.pad.question.box
            onPicked: box => dialog.pad.moveTo(box)
        }
    }
    RollsLeft {
        visible: dialog.table.savesRolls
        count: dialog.pad.rollsLeft
        most: dialog.pad.mostRollsLeft
        onPicked: count => dialog.pad.setRollsLeft(count)
    }
    ScoreButtons {
        scores: dialog.pad.question.scores
        written: dialog.pad.question.written
        onPicked: points => dialog.pad.answer(points, 0)
    }
    Paragraph {
        visible: dialog.pad.question.scores.length === 0
        text: qsTr("The rules do not allow this box yet.")
        color: Theme.muted
    }
    Paragraph {
        visible: alike.count > 0
        text: qsTr("Or five alike, with an extra bonus:")
        color: Theme.muted
    }
    Flow {
        Layout.fillWidth: true
        visible: alike.count > 0
        spacing: Theme.gapSnug

        Repeater {
            id: alike
            model: dialog.pad.question.alike

            Button {
                required property int face
                required property int points

                objectName: `five ${face}`
                text: qsTr("Five %1s: %n points", "", points).arg(face)
                onClicked: dialog.pad.answer(points, face)
            }
        }
    }
    Divider {
        Layout.fillWidth: true
        visible: dialog.pad.question.erasable
    }
    Flow {
        Layout.fillWidth: true
        visible: dialog.pad.question.erasable
        spacing: Theme.gapSnug

        Button {
            objectName: "eraseEntry"
            text: qsTr("Erase")
            glyph: "eraser"
            kind: "danger"
            onClicked: dialog.pad.eraseEntry()
        }
        Repeater {
            model: dialog.pad.question.takers

            Button {
                required property int seat
                required property string name

                objectName: `give ${seat}`
                width: Math.min(implicitWidth, parent.width)
                text: qsTr("Give to %1").arg(name)
                onClicked: dialog.pad.giveTo(seat)
            }
        }
    }
    Refusal {
        text: dialog.table.remark
    }

    buttons: [
        Button {
            visible: dialog.pad.question.correcting
            enabled: dialog.pad.question.hasEarlier
            text: qsTr("Earlier entry")
            glyph: "chevron-left"
            iconOnly: true
            onClicked: dialog.pad.step(-1)
        },
        Button {
            visible: dialog.pad.question.correcting
            enabled: dialog.pad.question.hasLater
            text: qsTr("Later entry")
            glyph: "chevron-right"
            iconOnly: true
            onClicked: dialog.pad.step(1)
        },
        Button {
            text: qsTr("Cancel")
            kind: "quiet"
            onClicked: dialog.table.dismiss()
        }
    ]
}
