pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Yatzy as Model
import "../.."
import "../../controls"

// What a score book would add, and what is refused, before anything is stored.
Dialog {
    id: dialog

    required property Model.ScoreBook book

    title: qsTr("Import “%1”").arg(book.file)
    width: Math.min(Theme.sp(760), (parent?.width ?? 0) - 2 * Theme.gapLarge)
    Component.onCompleted: open()
    onClosed: book.dismiss()

    Paragraph {
        text: dialog.book.summary
        strong: true
    }
    Flow {
        Layout.fillWidth: true
        visible: dialog.book.cards.length > 0 || dialog.book.askOrder
        spacing: Theme.gap

        WidePicker {
            objectName: "bookCard"
            visible: dialog.book.cards.length > 0
            name: qsTr("The card that these games were played on")
            choices: dialog.book.cards
            value: dialog.book.card
            onPicked: value => dialog.book.chooseCard(value)
        }
        Segments {
            visible: dialog.book.askOrder
            name: qsTr("How the dates are written")
            choices: [
                {
                    "value": "day",
                    "text": qsTr("Day first")
                },
                {
                    "value": "month",
                    "text": qsTr("Month first")
                }
            ]
            value: dialog.book.order
            onPicked: value => dialog.book.chooseOrder(value)
        }
    }
    ListView {
        id: list
        Layout.fillWidth: true
        implicitHeight: Math.min(Theme.px(250), count * Theme.sp(44))
        visible: count > 0
        model: dialog.book.lines
        clip: true
        activeFocusOnTab: true
        cacheBuffer: 0
        highlightMoveDuration: 0
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}
        Accessible.role: Accessible.List
        Accessible.name: dialog.book.summary

        delegate: Rectangle {
            id: line

            required property string heading
            required property string words
            required property bool refused

            width: list.width
            height: text.implicitHeight + 2 * Theme.gapSmall
            radius: Theme.radiusSmall
            color: ListView.isCurrentItem && list.activeFocus ? Theme.tint : "transparent"
            Accessible.role: Accessible.ListItem
            Accessible.name: `${heading}: ${words}`

            RowLayout {
                id: text
                x: Theme.gapSmall
                y: Theme.gapSmall
                width: line.width - x - Theme.gapWide

                Caption {
                    Layout.alignment: Qt.AlignTop
                    Layout.preferredWidth: Theme.sp(130)
                    text: line.heading
                    strong: true
                    color: line.refused ? Theme.danger : Theme.accent
                    font.pixelSize: Theme.note
                }
                Paragraph {
                    text: line.words
                    font.pixelSize: Theme.note
                    Accessible.ignored: true
                }
            }
        }
    }
    Paragraph {
        text: dialog.book.columns
        color: Theme.muted
        font.pixelSize: Theme.small
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            kind: "quiet"
            onClicked: dialog.close()
        },
        Button {
            objectName: "importGames"
            visible: dialog.book.newGames > 0
            text: qsTr("Import %n games", "", dialog.book.newGames)
            kind: "primary"
            onClicked: dialog.book.takeIn()
        }
    ]
}
