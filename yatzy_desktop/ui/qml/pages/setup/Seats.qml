pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Who plays, and in which order.
Section {
    id: section

    required property Model.NewGame view
    required property Model.Looks looks
    readonly property bool full: view.seats.length === view.mostSeats

    function edit(seat: int): void {
        (editors.itemAt(seat) as SeatEditor).edit();
    }

    title: qsTr("Players")
    glyph: "users"
    spacing: Theme.gapSmall

    OrderedRows {
        id: list
        count: section.view.seats.length
        spacing: Theme.gapTiny
        onMoved: (seat, place) => {
            const focused = Window.activeFocusItem;
            section.view.move(seat, place);
            if (focused instanceof Button)
                (editors.itemAt(place) as SeatEditor).keepMoving();
            else
                section.edit(place);
        }

        // Editors show or hide, so that none is rebuilt under the cursor.
        Repeater {
            id: editors
            model: section.view.mostSeats

            SeatEditor {
                rows: list
                view: section.view
                looks: section.looks
            }
        }
    }
    Paragraph {
        visible: text !== ""
        text: section.view.note
        color: Theme.accent
        font.pixelSize: Theme.note
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.gapSmall

        Button {
            objectName: "addPlayer"
            enabled: !section.full
            text: section.full ? qsTr("The table is full: %n players", "", section.view.mostSeats) : qsTr("Add a player")
            glyph: section.full ? "users" : "user-plus"
            onClicked: {
                section.view.add("");
                section.edit(list.count - 1);
            }
        }
        Button {
            objectName: "rollOff"
            visible: list.count > 1
            text: qsTr("Roll for who starts")
            glyph: "dices"
            onClicked: section.view.rollOff()
        }
        Repeater {
            model: section.view.suggestions

            Button {
                required property string modelData

                width: Math.min(implicitWidth, Theme.sp(160))
                text: modelData
                glyph: "user"
                kind: "quiet"
                onClicked: section.view.add(modelData)
                Accessible.name: qsTr("Add %1").arg(modelData)
            }
        }
    }
    Switch {
        objectName: "pad"
        Layout.topMargin: Theme.gapSmall
        text: qsTr("We roll real dice")
        explanation: qsTr("The program is your score pad: it keeps the card and does the sums.")
        on: section.view.pad
        onFlipped: on => section.view.setPad(on)
    }
}
