pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../board/rules"
import "../../controls"

Page {
    id: page

    required property Model.PrintPage view
    readonly property bool sheets: view.tab === "sheets"

    title: qsTr("Print")
    widest: Theme.sp(1200)

    Item {
        Preview {
            anchors.fill: parent
            anchors.margins: Theme.gapWide
            anchors.rightMargin: page.sheets ? side.width : Theme.gapWide
            source: page.view.preview
            aspect: page.view.aspect
            description: page.view.description
        }
        Scroller {
            id: side
            anchors.right: parent.right
            width: Math.min(Theme.sp(470), parent.width * 0.62)
            height: parent.height
            visible: page.sheets
            spacing: Theme.gap
            focus: true

            Setting {
                id: columns
                name: qsTr("Columns")

                Segments {
                    objectName: "columns"
                    name: columns.name
                    choices: Array.from({
                        "length": page.view.mostColumns
                    }, (_, index) => ({
                                "value": index + 1,
                                "text": String(index + 1)
                            }))
                    value: page.view.columns
                    onPicked: count => page.view.setColumns(count)
                }
            }
            Switch {
                objectName: "named"
                text: qsTr("With the players’ names")
                on: page.view.named
                onFlipped: on => page.view.setNamed(on)
            }
            GridLayout {
                visible: page.view.named
                columns: 2
                uniformCellWidths: true

                Repeater {
                    model: page.view.columns

                    TextField {
                        required property int index

                        objectName: `name${index}`
                        Layout.fillWidth: true
                        name: qsTr("Column %1").arg(index + 1)
                        placeholderText: name
                        maximumLength: page.view.longestName
                        onTextEdited: page.view.setName(index, text)
                        Component.onCompleted: text = page.view.names[index]
                    }
                }
            }
            Divider {}
            RulesEditor {
                form: page.view.rules
            }
        }
        FileChooser {
            id: saver
            title: qsTr("Save as PDF")
            filter: qsTr("PDF documents (*.pdf)")
            suffix: "pdf"
            onChosen: file => page.view.savePdf(file)
        }
    }

    tools: Segments {
        visible: page.view.tabs.length > 1
        name: page.title
        choices: page.view.tabs
        value: page.view.tab
        onPicked: tab => page.view.setTab(tab)
    }
    footer: [
        Segments {
            name: qsTr("Paper size")
            choices: [
                {
                    "value": "a4",
                    "text": "A4"
                },
                {
                    "value": "letter",
                    //: The American paper size.
                    "text": qsTr("Letter")
                }
            ]
            value: page.view.paper
            onPicked: paper => page.app.settings.change("paper", paper)
        },
        Item {
            Layout.fillWidth: true
        },
        Button {
            objectName: "savePdf"
            text: qsTr("Save as PDF…")
            glyph: "file-text"
            onClicked: saver.save(page.view.suggestedPdf())
        },
        Button {
            objectName: "print"
            text: qsTr("Print")
            glyph: "printer"
            kind: "primary"
            onClicked: page.view.printPdf()
        }
    ]
}
