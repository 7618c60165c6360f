pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Before a file is chosen: the ways in which people keep a book, and the last import.
Scroller {
    id: start

    required property Model.ImportPage view

    signal choosing
    signal leaving

    Flow {
        Layout.fillWidth: true
        visible: start.view.lastImport !== ""
        spacing: Theme.gap

        Label {
            width: Math.min(implicitWidth, parent.width)
            height: Math.max(implicitHeight, Theme.control)
            text: start.view.lastImport
            strong: true
            color: Theme.accent
            wrapMode: Text.Wrap
        }
        Button {
            text: qsTr("See the games")
            onClicked: start.leaving()
        }
        Button {
            text: qsTr("Undo the import…")
            glyph: "undo-2"
            kind: "quiet"
            onClicked: undoing.open()
        }
    }
    RowLayout {
        spacing: Theme.gapLarge

        Paragraph {
            text: qsTr("Bring in the games that you have kept in a spreadsheet: an Excel or LibreOffice workbook, or a CSV file. You see how it was read before anything is stored.")
        }
        Button {
            objectName: "chooseBook"
            text: qsTr("Choose a file…")
            glyph: "folder-open"
            kind: "primary"
            focus: true
            onClicked: start.choosing()
        }
    }
    Paragraph {
        visible: text !== ""
        text: start.view.problem
        color: Theme.danger
        strong: true
    }
    Columns {
        columns: start.width >= Theme.sp(700) ? 2 : 1

        Repeater {
            model: start.view.pictures

            ColumnLayout {
                id: picture

                required property string title
                required property var rows

                Layout.alignment: Qt.AlignTop
                spacing: Theme.gapSmall

                Paragraph {
                    text: picture.title
                    strong: true
                }
                Grid {
                    id: grid
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    columns: 3

                    Repeater {
                        model: 3 * picture.rows.length

                        SheetCell {
                            required property int index

                            width: Math.floor(grid.width / 3)
                            text: picture.rows[Math.floor(index / 3)][index % 3]
                            strong: index < 3
                        }
                    }
                }
            }
        }
    }
    Paragraph {
        text: qsTr("Dates and boxes may be left out, and the headings may be in any language.")
        color: Theme.muted
    }
    Dialog {
        id: undoing
        title: qsTr("Undo the import?")

        Paragraph {
            text: start.view.lastImport
        }
        Paragraph {
            text: qsTr("They are all removed. The file stays as it is, so you can import it again.")
            color: Theme.muted
        }

        buttons: [
            Button {
                text: qsTr("Cancel")
                kind: "quiet"
                onClicked: undoing.close()
            },
            Button {
                objectName: "undoImport"
                text: qsTr("Remove the games")
                kind: "danger"
                onClicked: {
                    undoing.close();
                    start.view.undoImport();
                }
            }
        ]
    }
}
