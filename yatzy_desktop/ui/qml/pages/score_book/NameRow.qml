pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A name in the book, and who that is here: typed, or picked among the people who have played.
ColumnLayout {
    id: row

    required property var person
    required property list<string> people
    readonly property string name: person.name

    signal named(string name)

    Layout.fillWidth: true
    spacing: Theme.gapHair
    onNameChanged: {
        if (!field.activeFocus)
            field.text = name;
    }

    Paragraph {
        text: row.person.caption
        color: row.person.isAsked ? Theme.ink : Theme.muted
        strong: row.person.isAsked
        font.pixelSize: Theme.small
    }
    RowLayout {
        TextField {
            id: field
            objectName: `who ${row.person.written}`
            Layout.fillWidth: true
            name: row.person.caption
            Component.onCompleted: text = row.name
            maximumLength: 40
            // Each key is passed on at once, since a click on Import does not end the editing.
            onTextEdited: row.named(text)
            onAccepted: row.named(text)
            onActiveFocusChanged: text = text.trim() || row.name
        }
        Button {
            id: pick
            objectName: `pick ${row.person.written}`
            visible: row.people.length > 0
            text: qsTr("Pick someone who has played here")
            glyph: "users"
            iconOnly: true
            onClicked: menu.offer(pick, row.people.map(name => ({
                            "value": name,
                            "text": name
                        })), row.name)
        }
        Button {
            objectName: `confirm ${row.person.written}`
            visible: row.person.isAsked
            text: qsTr("Confirm")
            kind: "primary"
            onClicked: row.named(field.text.trim() || row.name)
        }
    }
    OptionMenu {
        id: menu
        onPicked: name => {
            field.text = name;
            row.named(name);
        }
    }
}
