import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../board/rules"
import "../../controls"

Page {
    id: page

    required property Model.ChallengePage view
    readonly property bool comparing: view.tab === "compare"

    title: qsTr("Challenges")

    Scroller {
        id: playTab
        visible: !page.comparing
        focus: visible
        // In one column, the answer to a code appears below the fold.
        onContentHeightChanged: {
            if (page.view.offer.code || page.view.refusal)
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
                        text: page.view.name
                        placeholderText: page.view.standIn
                        maximumLength: page.view.longestName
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
        value: page.view.tab
        onPicked: tab => page.view.setTab(tab)
    }
}
