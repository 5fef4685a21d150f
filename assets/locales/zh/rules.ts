export const rules = {
  'rules.match.heading': '怎么玩',
  'rules.match.classic': '任意两张卡片，恰好有一个图案相同。\n{looks}\n抢先说出它的名字，这就是答案！',
  'rules.match.twin': '任意两张卡片，恰好有两个图案相同。\n{looks}\n抢先把两个都说出来，这就是答案！',
  'rules.match.triple':
    '任意三张卡片，恰好有一个图案相同。\n{looks}\n抢先说出它的名字，这就是答案！\n每种玩法都多翻开一张，大家共用。',
  'rules.match.size': '大小和方向可能不一样。',
  'rules.match.meaning': '样子可能不同，意思一样就算。',
  'rules.dig.heading': '挖宝藏',
  'rules.dig': '在牌堆旁翻开两张。\n先说出答案的人拿走一张。\n再翻一张继续，卡片最多的人赢！',
  'rules.dig.piles': '从 A、B 两堆各翻开一张。\n先说出答案的人把两张都拿走。\n再翻两张继续，卡片最多的人赢！',
  'rules.bury.heading': '埋卡片',
  'rules.bury': '中间放一张，其余分给大家。\n说出它与你最上面一张的答案，就把你的盖上去。\n最先出完的人赢！',
  'rules.bury.piles':
    '把 A 堆分给大家，B 堆朝上放在中间。\n说出它与你最上面一张的答案，就把两张都拿开。\n最先出完的人赢！',
  'rules.castle.heading': '堆沙堡',
  'rules.castle':
    '每人拿一张，其余朝上叠好。\n说出与最上面一张的答案，就把它叠到你的上面。\n沙堡最高的人赢！',
  'rules.castle.piles':
    '每人拿一张 A，B 堆朝上叠好。\n说出与最上面一张的答案，就把它垫到你的下面。\n沙堡最高的人赢！',
  'rules.rock.heading': '烫手石头',
  'rules.rock': '每人把一张卡片摊在手心。\n说出与别人的答案，就把手里的全给他。\n别让卡片全落到你手里！',
  'rules.rock.piles':
    '从 A、B 两堆轮流给每人发一张。\n说出与别人的答案，就把手里的全给他。\n别让卡片全落到你手里！',
  'rules.tunnel.heading': '长长的隧道',
  'rules.tunnel': '先摆一张，其余分给大家。\n轮流在末尾接一张，并说出答案。\n不用抢，接完大家一起赢！',
  'rules.tunnel.piles': '先摆一张 A 堆的卡片。\n轮流接上另一堆的一张，并说出答案。\n不用抢，接完大家一起赢！',
  'rules.fair.heading': '公平游戏',
  'rules.fair': '同时说出时，先碰到图案的人赢。\n说错了，要等下一张。\n和小朋友玩，大人先数到五再看。',
};
