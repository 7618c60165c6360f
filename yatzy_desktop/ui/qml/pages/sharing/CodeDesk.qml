import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Where a code is pasted, typed or made.
Section {
    id: desk

    required property Model.ChallengePage view

    signal newWanted

    title: qsTr("Challenge code")
    glyph: "swords"

    Note {
        text: qsTr("Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s message or code, or make your own.")
    }
    TextField {
        id: field

        property int lengthBefore: 0

        objectName: "code"
        Layout.fillWidth: true
        name: desk.title
        placeholderText: "YATZY-XXXX-XXXX-XXXX-XXXX-XXXX"
        onTextEdited: {
            desk.view.forgetRefusal();
            // Many characters at once are a paste, which is judged straight away.
            const pasted = length > lengthBefore + 1;
            lengthBefore = length;
            if (pasted)
                desk.view.enter(text);
        }
        onAccepted: desk.view.enter(text)
        Accessible.description: desk.view.refusal
    }
    RowLayout {
        uniformCellSizes: true
        spacing: Theme.gapSnug

        Button {
            objectName: "paste"
            Layout.fillWidth: true
            text: field.length ? qsTr("Play") : qsTr("Paste")
            glyph: field.length ? "play" : "clipboard-paste"
            onClicked: field.length ? desk.view.enter(field.text) : desk.view.paste()
        }
        Button {
            objectName: "newChallenge"
            Layout.fillWidth: true
            text: qsTr("New code…")
            glyph: "plus"
            onClicked: desk.newWanted()
        }
    }
    Problem {
        text: desk.view.refusal
    }
}
