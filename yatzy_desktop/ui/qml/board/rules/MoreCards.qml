pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// The cards that are one step further in, each with a line on how it differs.
Dialog {
    id: dialog

    required property Model.RulesForm form

    component Cards: GridLayout {
        id: cards

        required property var options

        columns: dialog.width >= Theme.sp(640) ? 2 : 1
        uniformCellWidths: true
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: cards.options

            CardChoice {
                required property string value
                required text

                objectName: value
                Layout.fillHeight: true
                chosen: dialog.form.card.value === value
                onClicked: {
                    dialog.close();
                    dialog.form.setCard(value);
                }
            }
        }
    }

    title: qsTr("More cards")
    width: Math.min(Theme.sp(760), (parent?.width ?? 0) - 2 * Theme.gapLarge)

    Cards {
        options: dialog.form.moreCards
    }
    Section {
        visible: dialog.form.ownCards.length > 0
        title: qsTr("Your own cards")

        Cards {
            options: dialog.form.ownCards
        }
    }

    buttons: [
        Button {
            objectName: "ownCards"
            text: dialog.form.ownCards.length ? qsTr("Edit your own cards…") : qsTr("Make your own card…")
            glyph: "pencil"
            onClicked: {
                const form = dialog.form;
                dialog.close();
                form.openOwnCards();
            }
        },
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.close()
        }
    ]
}
