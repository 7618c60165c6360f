pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// The card and its house rules.
Section {
    id: editor

    required property Model.RulesForm form
    readonly property bool unusual: !form.mainCards.some(card => card.value === form.card.value)
    // Three cards side by side have room for their names only.
    readonly property bool crowded: form.mainCards.length > 2

    function showMore(): void {
        more.active = true;
        (more.item as MoreCards).open();
    }

    title: qsTr("Scorecard and house rules")
    glyph: "scale"
    spacing: Theme.gapSmall

    RowLayout {
        Layout.fillHeight: false
        uniformCellSizes: true
        spacing: Theme.gap

        Repeater {
            model: editor.form.mainCards

            CardChoice {
                required property string value
                required text

                objectName: value
                Layout.fillHeight: true
                brief: editor.crowded
                chosen: editor.form.card.value === value
                onClicked: editor.form.setCard(value)
            }
        }
    }
    Paragraph {
        visible: editor.crowded && !editor.unusual
        text: editor.form.card.explanation
        color: Theme.muted
        font.pixelSize: Theme.small
    }
    CardChoice {
        objectName: "otherCard"
        Layout.topMargin: Theme.gapSmall
        visible: editor.unusual
        text: editor.form.card.text
        explanation: editor.form.card.explanation
        chosen: true
        onClicked: editor.showMore()
    }
    Button {
        objectName: "moreCards"
        Layout.maximumWidth: editor.width
        text: qsTr("More cards, and your own…")
        glyph: "library"
        kind: "quiet"
        onClicked: editor.showMore()

        Loader {
            id: more
            active: false
            sourceComponent: MoreCards {
                form: editor.form
            }
        }
    }
    Repeater {
        model: editor.form.switches

        Switch {
            required property string value
            required text
            required explanation

            objectName: value
            on: editor.form.switchedOn.includes(value)
            onFlipped: on => editor.form.setRule(value, on)
        }
    }
    Choice {
        visible: editor.form.joker !== ""
        name: qsTr("Joker")
        explanation: editor.form.jokers.find(joker => joker.value === value)?.explanation ?? ""
        choices: editor.form.jokers
        value: editor.form.joker
        onPicked: joker => editor.form.setRule("joker", joker)
    }
    Paragraph {
        visible: editor.form.switches.length === 0 && !editor.form.isOwn
        text: qsTr("This card has no house rules. To count another way, make a card of your own.")
        color: Theme.muted
        font.pixelSize: Theme.small
    }
    Button {
        objectName: "editCard"
        Layout.maximumWidth: editor.width
        visible: editor.form.switches.length === 0
        text: editor.form.isOwn ? qsTr("Edit this card…") : qsTr("Make your own from this card…")
        glyph: "pencil"
        onClicked: editor.form.editCard()
    }
}
