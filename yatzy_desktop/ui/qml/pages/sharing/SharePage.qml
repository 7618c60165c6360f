import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../board/rules"
import "../../controls"

Page {
    id: page

    required property Model.SharePage view
    readonly property bool sheets: view.tab === "sheets"

    title: view.tabs.length > 1 ? qsTr("Share and print") : qsTr("Score sheets")
    widest: Theme.sp(1200)

    Item {
        Preview {
            anchors.left: parent.left
            anchors.right: side.left
            anchors.top: parent.top
            anchors.bottom: parent.bottom
            anchors.margins: Theme.gapWide
            anchors.rightMargin: 0
            source: page.view.preview
            aspect: page.view.aspect
            description: page.view.description
        }
        Scroller {
            id: side
            anchors.right: parent.right
            width: Math.min(Theme.sp(page.sheets ? 470 : 370), parent.width * 0.62)
            height: parent.height
            focus: true

            ResultActions {
                visible: !page.sheets
                view: page.view
            }
            RulesEditor {
                visible: page.sheets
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
            kind: page.sheets ? "primary" : "secondary"
            onClicked: page.view.printPdf()
        }
    ]
}
