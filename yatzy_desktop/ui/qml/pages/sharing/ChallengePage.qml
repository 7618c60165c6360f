import QtQuick
import QtQuick.Layouts
import "../.."
import "../../board/rules"
import "../../controls"

Page {
    id: page

    readonly property bool comparing: view.state.tab === "compare"

    title: qsTr("Challenges")

    Scroller {
        id: playTab
        visible: !page.comparing
        focus: visible
        // In one column, the answer to a code appears below the fold.
        onContentHeightChanged: {
            if (desk.offer.code || page.view.state.refusal)
                scrollBy(contentHeight);
        }

        Columns {
            columns: playTab.width >= Theme.sp(800) ? 2 : 1
            columnSpacing: Theme.px(32)

            DailyCard {
                Layout.fillWidth: true
                Layout.alignment: Qt.AlignTop
                Layout.preferredHeight: Math.max(implicitHeight, Math.min(playTab.height - 2 * playTab.margin, Theme.sp(680)))
                view: page.view
            }
            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                spacing: Theme.gapLarge

                Section {
                    id: who
                    title: qsTr("Your name")
                    glyph: "user"

                    TextField {
                        objectName: "name"
                        Layout.fillWidth: true
                        name: who.title
                        text: page.view.state.name
                        placeholderText: page.view.state.standIn
                        maximumLength: page.view.state.longestName
                        onTextEdited: page.view.setName(text)
                    }
                }
                CodeDesk {
                    id: desk
                    view: page.view
                    onNewWanted: maker.open()
                }
            }
        }
        Dialog {
            id: maker
            title: qsTr("New challenge")

            RulesEditor {
                form: page.view.rules
            }

            buttons: [
                Button {
                    text: qsTr("Cancel")
                    onClicked: maker.close()
                },
                Button {
                    objectName: "make"
                    text: qsTr("Make the code")
                    kind: "primary"
                    onClicked: {
                        maker.close();
                        page.view.make();
                        desk.focusOffer();
                    }
                }
            ]
        }
    }
    CompareTab {
        visible: page.comparing
        focus: visible
        view: page.view
    }

    tools: Segments {
        name: page.title
        choices: [
            {
                "value": "play",
                "text": qsTr("Play")
            },
            {
                "value": "compare",
                "text": qsTr("Compare")
            }
        ]
        value: page.view.state.tab
        onPicked: tab => page.view.setTab(tab)
    }
}
