pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Yatzy as Model
import "../.."
import "../../controls"

// The topics, one under another. Up and Down move through them.
T.Control {
    id: list

    required property Model.GuidePage guide
    readonly property int current: guide.current

    signal picked(int index)

    function step(by: int): void {
        focusReason = Qt.TabFocusReason;
        picked(current + by);
    }

    padding: Theme.gap
    focusPolicy: Qt.StrongFocus
    Accessible.role: Accessible.PageTabList
    Accessible.name: guide.topics[current].title
    Accessible.description: guide.topics[current].lead
    Keys.onUpPressed: step(-1)
    Keys.onDownPressed: step(1)
    onCurrentChanged: Accessible.announce(`${guide.topics[current].title}. ${guide.topics[current].lead}`)

    contentItem: Column {
        Repeater {
            model: list.guide.topics.length

            T.AbstractButton {
                id: tab

                required property int index
                readonly property bool chosen: index === list.current
                readonly property color ink: chosen ? Theme.accentInk : Theme.ink

                text: list.guide.topics[index].title
                width: list.availableWidth
                height: Math.min(Theme.sp(44), Math.floor(list.availableHeight / list.guide.topics.length))
                horizontalPadding: Theme.gap
                hoverEnabled: true
                focusPolicy: Qt.NoFocus
                onClicked: {
                    list.forceActiveFocus();
                    list.focusReason = Qt.MouseFocusReason;
                    list.picked(index);
                }
                Accessible.role: Accessible.PageTab
                Accessible.name: text
                Accessible.selected: chosen

                background: Rectangle {
                    radius: Theme.radius
                    color: tab.chosen ? Theme.accent : tab.hovered ? Theme.hover : "transparent"

                    FocusRing {
                        visible: tab.chosen && list.visualFocus
                    }
                }
                contentItem: RowLayout {
                    spacing: Theme.gapMedium

                    Icon {
                        name: list.guide.topics[tab.index].glyph
                        color: tab.chosen ? tab.ink : Theme.accent
                    }
                    Caption {
                        Layout.fillWidth: true
                        text: tab.text
                        strong: tab.chosen
                        color: tab.ink
                    }
                }
            }
        }
    }
}
