pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

Page {
    id: page

    required property Model.GuidePage view
    readonly property int current: view.current

    title: qsTranslate("Commands", "Guide")
    onCurrentChanged: scroller.contentY = 0

    RowLayout {
        spacing: 0

        TopicList {
            id: list
            Layout.fillHeight: true
            Layout.preferredWidth: Math.min(Theme.sp(224), page.width * 0.28)
            focus: true
            guide: page.view
            onPicked: index => page.view.turnTo(index)
            Keys.onRightPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
            Keys.onPressed: event => {
                const pages = ({
                        [Qt.Key_PageDown]: 1,
                        [Qt.Key_Space]: 1,
                        [Qt.Key_PageUp]: -1
                    })[event.key];
                event.accepted = pages !== undefined;
                if (event.accepted)
                    scroller.scrollBy(pages * (scroller.height - Theme.control));
            }
        }
        Divider {
            Layout.fillWidth: false
            Layout.fillHeight: true
            implicitWidth: Theme.hairline
        }
        Scroller {
            id: scroller
            objectName: "topic"
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: Theme.gapWide
            Keys.onLeftPressed: list.forceActiveFocus(Qt.BacktabFocusReason)

            ColumnLayout {
                spacing: Theme.gapTiny

                RowLayout {
                    Paragraph {
                        text: page.view.topics[page.current].title
                        strong: true
                        font.pixelSize: Theme.title
                        color: Theme.accent
                        Accessible.role: Accessible.Heading
                    }
                    Picker {
                        objectName: "guideCard"
                        Layout.preferredWidth: Math.min(Theme.sp(260), scroller.width * 0.45)
                        visible: page.view.topics[page.current].byCard
                        popup.width: Theme.sp(340)
                        name: qsTr("Scorecard")
                        choices: page.view.cards
                        value: page.view.card
                        onPicked: card => page.view.setCard(card)
                    }
                }
                Paragraph {
                    text: page.view.topics[page.current].lead
                    color: Theme.muted
                }
            }
            Comparison {
                visible: columns > 0
                guide: page.view
            }
            Repeater {
                model: page.view.groups

                Tiles {}
            }
            Preparing {
                visible: page.view.waiting
                strategies: page.app.strategies
            }
            Repeater {
                model: page.view.sayings

                Saying {}
            }
            KeyTable {
                visible: groups.length > 0
                groups: page.view.keyGroups
            }
            Button {
                objectName: "nextTopic"
                Layout.alignment: Qt.AlignRight
                visible: page.current + 1 < page.view.topics.length
                text: page.view.topics[page.current + 1]?.title ?? ""
                glyph: "arrow-right"
                onClicked: {
                    list.forceActiveFocus(visualFocus ? Qt.TabFocusReason : Qt.MouseFocusReason);
                    page.view.turnTo(page.current + 1);
                }
            }
        }
    }
}
