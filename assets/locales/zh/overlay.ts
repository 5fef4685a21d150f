export const overlay = {
  'overlay.open': '悬浮层',
  'overlay.open.hint': '把概率叠加到本标签页的游戏上。',
  'overlay.open.shown': '已在本标签页打开，点击即可关闭。',
  'overlay.controls': '悬浮层控制面板',
  'overlay.move': '移动控制面板：拖动或使用方向键',
  'overlay.close': '关闭悬浮层',
  'overlay.fold': '收起控制面板',
  'overlay.unfold': '展开控制面板',
  'overlay.opacity': '不透明度',

  'overlay.mode.edit': '编辑',
  'overlay.hint.edit': '点击和按键由 Digspot 接收，不会传给游戏。',
  'overlay.hint.answer': '切换到“编辑”，再点击技能选中的格子。',
  'overlay.hint.key': '框架全屏时，按 {shortcut} 即可使用控制面板。',
  'overlay.hint.noKey': '退出全屏后才能使用控制面板。',

  'overlay.adjust': '调整位置',
  'overlay.adjust.hint': '拖动棋盘可移动，拖动角上的手柄可缩放。方向键可微调。',
  'overlay.adjust.move': '用方向键移动棋盘',
  'overlay.adjust.scale': '用方向键缩放棋盘',
  'overlay.adjust.done': '完成',
  'overlay.allOdds': '在每个格子上显示概率',
  'overlay.find': '查找棋盘',
  'overlay.missing': '画面中没有找到这个游戏的棋盘。',
  'overlay.lost': '正在等待游戏',
  'overlay.lost.hint': '对齐时所用的视频或图片再次出现后，棋盘就会回来。',
  'overlay.ownMark': 'Digspot 靠这个圆点区分自己的棋盘和游戏的棋盘。',
  'error.capture-forbidden':
    '此浏览器的策略禁止截图，因此 Digspot 看不到此页面。请手动对齐棋盘，并告知每次的结果。',

  'error.overlay-not-granted':
    'Digspot 还无权访问此标签页。请切换到游戏的标签页，点击工具栏中的 Digspot 图标，再选择“悬浮层”。',
  'error.overlay-forbidden':
    '浏览器不允许在此页面上显示悬浮层。请切换到游戏的标签页后重试。如果是本地文件，请在扩展程序设置中允许访问文件。',
};
