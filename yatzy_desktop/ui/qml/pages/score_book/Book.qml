pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// A book that has been read: its questions and names at the side of the sheet, the games or what was left out.
FocusScope {
    id: book

    required property Model.ImportPage view
    readonly property Model.SheetPreview preview: view.preview
    property string tab: "sheet"

    function reveal(isRefusal: bool, index: int): void {
        const row = view.reveal(isRefusal, index);
        tab = "sheet";
        grid.moveTo(row, 0);
        grid.forceActiveFocus();
    }

    focus: true

    RowLayout {
        anchors.fill: parent
        spacing: 0

        Scroller {
            Layout.preferredWidth: Math.min(Theme.sp(370), book.width * 0.4)
            Layout.fillHeight: true
            margin: Theme.gapWide
            spacing: Theme.gapWide
            focus: true

            // A count as the model keeps each control, and the keyboard's place, while answers change.
            Repeater {
                model: book.view.questions.length

                Question {
                    required property int index

                    question: book.view.questions[index] ?? question
                    onAnswered: choice => book.view.answer(question.key, choice)
                }
            }
            Section {
                visible: book.view.names.length > 0
                title: qsTr("Who is who")

                Repeater {
                    model: book.view.names.length

                    NameRow {
                        required property int index

                        person: book.view.names[index] ?? person
                        people: book.view.people
                        onNamed: name => book.view.answer(`name:${person.written}`, name)
                    }
                }
            }
        }
        Rectangle {
            Layout.preferredWidth: Theme.hairline
            Layout.fillHeight: true
            color: Theme.line
        }
        ColumnLayout {
            Layout.margins: Theme.gap
            spacing: Theme.gapSnug

            Flow {
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                spacing: Theme.gapSnug

                Segments {
                    width: Math.min(implicitWidth, parent.width)
                    name: qsTr("What to show")
                    choices: [["sheet", qsTr("Sheet")], ["games", qsTr("Games (%L1)").arg(book.view.games)], ["refused", qsTr("Left out (%L1)").arg(book.view.leftOut)]].map(([value, text]) => ({
                                "value": value,
                                "text": text
                            }))
                    value: book.tab
                    onPicked: value => book.tab = value
                }
                Picker {
                    objectName: "bookSheet"
                    visible: book.tab === "sheet" && choices.length > 1
                    name: qsTr("Sheet")
                    choices: book.preview.sheets
                    value: book.preview.sheet
                    onPicked: value => book.preview.turnTo(value)
                }
                Picker {
                    objectName: "bookLayout"
                    visible: book.tab === "sheet"
                    width: Theme.sp(220)
                    name: qsTr("What this sheet holds")
                    choices: book.preview.layouts
                    value: book.preview.layout
                    onPicked: value => book.preview.chooseLayout(value)
                }
            }
            SheetGrid {
                id: grid
                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: book.tab === "sheet"
                preview: book.preview
            }
            Paragraph {
                visible: grid.visible
                text: grid.activeFocus ? grid.keys : qsTr("Click the head of a row or a column to say what it is.")
                color: Theme.muted
                font.pixelSize: Theme.small
            }
            Findings {
                readonly property bool refusals: book.tab === "refused"

                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: book.tab !== "sheet"
                model: !visible ? 0 : refusals ? book.view.leftOut : book.view.games
                finding: index => refusals ? book.view.refusal(index, book.preview.edition) : book.view.game(index, book.preview.edition)
                ink: refusals ? Theme.danger : Theme.accent
                onChosen: index => book.reveal(refusals, index)
                Accessible.name: book.view.summary
            }
        }
    }
}
